local crowd = require "crowd"
local graphics = love.graphics
graphics.setFont(crowd.font(12))

local labels = { "Gold", "Iron", "Wood", "Coal", "Ruby", "Salt", "Wool", "Fish" }
local pictures = {}
for i = 1, 8 do pictures[i] = crowd.picture(i - 1) end

return crowd.each(5000, function(x, y, i)
    local kind = (i - 1) % 8 + 1
    graphics.rectangle("fill", x, y, 48, 20, 4)
    graphics.setColor(1, 1, 1, 1)
    graphics.draw(pictures[kind], x + 2, y + 2)
    graphics.print(labels[kind], x + 20, y)
end)
