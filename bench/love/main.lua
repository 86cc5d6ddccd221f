-- Usage: love bench/love SCENE. Each scene's file gives the function that draws a frame.
-- The loop is LÖVE's own, less the millisecond that it sleeps in every frame.
function love.run()
    local draw = require(love.arg.parseGameArguments(arg)[1])
    local frames_left = tonumber(os.getenv("KOMA_FRAMES")) or math.huge
    return function()
        love.event.pump()
        love.graphics.origin()
        love.graphics.clear(0.07, 0.08, 0.11)
        draw()
        love.graphics.present()
        frames_left = frames_left - 1
        if frames_left <= 0 then return 0 end
    end
end

function love.errorhandler(message)
    io.stderr:write(tostring(message), "\n")
    os.exit(1)
end
