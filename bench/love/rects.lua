local crowd = require "crowd"
local graphics = love.graphics

return crowd.each(50000, function(x, y)
    graphics.rectangle("fill", x, y, 6, 6)
end)
