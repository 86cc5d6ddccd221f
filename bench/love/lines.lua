local crowd = require "crowd"
local graphics = love.graphics
graphics.setLineWidth(2)

return crowd.each(50000, function(x, y)
    graphics.line(x, y, x + 20, y + 10)
end)
