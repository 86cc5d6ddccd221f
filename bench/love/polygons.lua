local crowd = require "crowd"
local graphics = love.graphics

-- LÖVE fills only convex polygons. Its manual says to triangulate, which is done here just once.
local gear = {}
for i = 0, 9 do
    local radius, angle = i % 2 == 1 and 7 or 15, i * math.pi / 5
    gear[2 * i + 1], gear[2 * i + 2] = radius * math.cos(angle), radius * math.sin(angle)
end
local triangles = love.math.triangulate(gear)

return crowd.each(5000, function(x, y)
    for _, t in ipairs(triangles) do
        graphics.polygon("fill", x + t[1], y + t[2], x + t[3], y + t[4], x + t[5], y + t[6])
    end
end)
