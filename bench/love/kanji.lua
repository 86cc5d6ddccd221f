local crowd = require "crowd"
local graphics = love.graphics
local font = crowd.font(16)
font:setLineHeight(18 / font:getHeight())
graphics.setFont(font)

local file = assert(io.open("build/release/bench/kanji.txt", "rb"))
local page = file:read("*a")
file:close()

local frame = 0
return function()
    frame = frame + 1
    graphics.print(page, 20 + frame % 40, 0)
end
