-- The moving things of a scene: the same as in crowd.h.
local crowd = {}

local state = 12345
function crowd.random()
    state = state * 48271 % 2147483647
    return state / 2147483647
end

-- Gives a frame's function, which moves each thing, sets its colour and calls draw(x, y, index).
function crowd.each(count, draw)
    local things = {}
    local random, set_color = crowd.random, love.graphics.setColor
    for i = 1, count do
        things[i] = { x = random() * 1280, y = random() * 720, vx = random() * 2 + 0.1,
            vy = random() * 2 + 0.1, r = random(), g = random(), b = random() }
    end
    return function()
        for i = 1, count do
            local thing = things[i]
            local x, y = thing.x + thing.vx, thing.y + thing.vy
            if x > 1280 then x = x - 1280 end
            if y > 720 then y = y - 720 end
            thing.x, thing.y = x, y
            set_color(thing.r, thing.g, thing.b, 0.78)
            draw(x, y, i)
        end
    end
end

function crowd.picture(variant)
    local pixels = love.image.newImageData(16, 16)
    pixels:mapPixel(function(x, y)
        local inside = (2 * x - 15) ^ 2 + (2 * y - 15) ^ 2 < 256
        return 1 - x * 8 / 255, 1 - y * 8 / 255, 1 - variant * 30 / 255, inside and 1 or 0
    end)
    return love.graphics.newImage(pixels)
end

-- Koma's default font.
function crowd.font(size)
    local file = assert(io.open("build/release/fonts/Mplus1-Regular.otf", "rb"))
    local data = love.filesystem.newFileData(file:read("*a"), "font.otf")
    file:close()
    return love.graphics.newFont(data, size)
end

return crowd
