local crowd = require "crowd"
local graphics = love.graphics

return crowd.each(10000, function(x, y)
    graphics.push()
    graphics.translate(x, y)
    graphics.rotate(x * 0.02)
    graphics.rectangle("fill", -6, -3, 12, 6)
    graphics.pop()
end)
