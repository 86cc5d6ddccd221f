local crowd = require "crowd"
local graphics = love.graphics
graphics.setFont(crowd.font(16))

local lines = {}
for i = 1, 1000 do lines[i] = ("The quick brown fox jumps over a dog %04d"):format(i - 1) end

return crowd.each(1000, function(x, y, i)
    graphics.print(lines[i], x, y)
end)
