local crowd = require "crowd"
local graphics = love.graphics

return crowd.each(50000, function(x, y)
    graphics.circle("fill", x, y, 3)
end)
