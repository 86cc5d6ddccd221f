local crowd = require "crowd"
local graphics = love.graphics
graphics.setFont(crowd.font(16))

local serial = 0
return crowd.each(1000, function(x, y)
    graphics.print(("The quick brown fox jumps over a %08d"):format(serial), x, y)
    serial = serial + 1
end)
