local crowd = require "crowd"
local graphics = love.graphics
graphics.setLineWidth(1.5)

return crowd.each(50000, function(x, y)
    graphics.circle("line", x, y, 6)
end)
