foreach(name tilemap tiled particles)
  koma_add_test(game.${name}.es game_${name}_test ${es_environment})
  koma_add_test(game.${name}.cpu game_${name}_test KOMA_RENDERER=cpu)
endforeach()
