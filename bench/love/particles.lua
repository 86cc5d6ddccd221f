local crowd = require "crowd"

local fountain = love.graphics.newParticleSystem(crowd.picture(0), 110000)
fountain:setEmissionRate(50000)
fountain:setEmissionArea("uniform", 300, 0)
fountain:setParticleLifetime(1, 3)
fountain:setSpeed(20, 90)
fountain:setSpread(2 * math.pi)
fountain:setLinearAcceleration(0, 30)
fountain:setSizes(0.75, 0.5625)
fountain:setColors(1, 0.8, 0.2, 1, 1, 0.2, 0.4, 0.2)
fountain:setRotation(0, 2 * math.pi)
fountain:setSpin(-3, 3)
fountain:setSpinVariation(1)
for _ = 1, 180 do fountain:update(1 / 60) end

return function()
    fountain:update(1 / 60)
    love.graphics.draw(fountain, 640, 300)
end
