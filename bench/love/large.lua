local crowd = require "crowd"
local graphics = love.graphics
graphics.setLineWidth(4)

return crowd.each(2, function(x, y)
    x, y = x * 0.02, y * 0.02
    graphics.circle("fill", 640 + x, 360 + y, 500)
    graphics.rectangle("fill", x, y, 1240, 690)
    graphics.rectangle("fill", x, y, 1240, 690, 60)
    graphics.polygon("fill", x, y, x + 1240, y + 200, x + 300, y + 690)
    graphics.circle("line", 640 + x, 360 + y, 330)
end)
