koma_add_test(loaders.too_large.cpu loaders_too_large_test KOMA_RENDERER=cpu)
