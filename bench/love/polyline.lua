local crowd = require "crowd"
local graphics = love.graphics
graphics.setLineWidth(2)

local points, x, y, heading = {}, 640, 360, 0
for i = 1, 100000 do
    local inside = x > 20 and x < 1260 and y > 20 and y < 700
    heading = heading + (inside and crowd.random() - 0.5 or 0.5 * crowd.random() + 0.2)
    x, y = x + 3 * math.cos(heading), y + 3 * math.sin(heading)
    points[2 * i - 1], points[2 * i] = x, y
end

local shift = -0.5
return crowd.each(1, function()
    shift = -shift
    for i = 1, #points, 2 do points[i] = points[i] + shift end
    graphics.line(points)
end)
