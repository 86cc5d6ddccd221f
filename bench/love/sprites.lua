local crowd = require "crowd"
local graphics = love.graphics
local picture = crowd.picture(0)

return crowd.each(50000, function(x, y)
    graphics.draw(picture, x, y, x * 0.02, 1, 1, 8, 8)
end)
