-- LÖVE's text is sharp only at its font's size, so this keeps a font for every whole size. All are
-- made, and have drawn the label, before the first frame.
local crowd = require "crowd"
local graphics = love.graphics
local label = "Level up! 勝利"

local fonts = {}
for size = 8, 160 do
    fonts[size] = crowd.font(size)
    graphics.print(label, fonts[size])
end

local frame = 0
local draw = crowd.each(50, function(x, y, i)
    local size = 84 + 76 * math.sin(frame * 0.05 + i - 1)
    local whole = math.ceil(size)
    graphics.print(label, fonts[whole], x, y, 0, size / whole)
end)
return function()
    frame = frame + 1
    draw()
end
