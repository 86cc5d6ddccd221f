# A thin front for CMake. PRESET is release, debug, sanitize, windows or web.
PRESET ?= release
EXAMPLE ?= tornado
PREFIX ?= /usr/local
BUILD := build/$(PRESET)
CROSS := $(filter windows web,$(PRESET))
INSTALLED := $(if $(filter web,$(PRESET)),koma,koma_tool)

# $(call build,PRESET,CMAKE OPTIONS,TARGETS)
define build
	@echo "koma: building $(or $(3),everything) in build/$(1)"
	@cmake --preset $(1) --log-level=NOTICE $(2) >/dev/null
	@cmake --build build/$(1) $(if $(3),--target $(3))
endef

.PHONY: all run test sanitize soak bench lint format install clean windows windows-sdk test-windows web test-web
.PHONY: reference package test-package install-windows install-web

all:
	@scripts/setup.sh $(CROSS)
	$(call build,$(PRESET))

run:
	@scripts/setup.sh
	$(call build,$(PRESET),,$(EXAMPLE))
	@echo "koma: running $(EXAMPLE)"
	@$(BUILD)/examples/$(EXAMPLE) $(ARGS)

test:
	@scripts/setup.sh test
	$(call build,$(PRESET),-DKOMA_TESTS=ON)
	@ctest --test-dir $(BUILD) --output-on-failure --parallel $$(getconf _NPROCESSORS_ONLN) -LE 'soak|package' $(TESTS)

test-package:
	@scripts/setup.sh test package
	@cmake --preset release --log-level=NOTICE -DKOMA_TESTS=ON >/dev/null
	@ctest --test-dir build/release --output-on-failure -L package

# To save time, this leaves out the examples on GL ES, and the tests that only compile the headers.
sanitize:
	@$(MAKE) --no-print-directory test PRESET=sanitize "TESTS=-E '^(examples[.].*[.]es|headers[.])'"

soak:
	@scripts/setup.sh test soak
	@scripts/soak.sh '$(value ONLY)'

bench:
	@scripts/setup.sh bench
	$(call build,release,-DKOMA_BENCH=ON)
	@bench/run.sh $(SCENES)

lint:
	@scripts/setup.sh test lint
	@scripts/lint.sh

format:
	@scripts/setup.sh lint
	@git ls-files '*.c' '*.h' '*.cpp' | xargs clang-format-22 -i

reference:
	@python3 -B scripts/reference

install:
	@scripts/setup.sh $(CROSS)
	$(call build,$(PRESET),"-DCMAKE_INSTALL_PREFIX:PATH=$(PREFIX)",$(INSTALLED))
	@cmake --install $(BUILD)

# Where `koma export` looks for them.
install-windows install-web: install-%:
	@$(MAKE) --no-print-directory install PRESET=$* "PREFIX=$(PREFIX)/lib/koma/$*"

package:
	@scripts/setup.sh $(CROSS)
	$(call build,$(PRESET),,$(INSTALLED))
	@cpack --config $(BUILD)/CPackConfig.cmake -B $(BUILD)

windows:
	@$(MAKE) --no-print-directory PRESET=windows

windows-sdk: windows
	@rm -rf build/windows/sdk
	@cmake --install build/windows --prefix build/windows/sdk/koma --strip >/dev/null
	@cmake --install build/windows --prefix build/windows/sdk/koma --component sdk >/dev/null
	@cd build/windows/sdk && cmake -E tar cf ../koma-windows-sdk.zip --format=zip koma
	@echo "koma: made build/windows/koma-windows-sdk.zip"

test-windows: windows-sdk
	@scripts/setup.sh wine
	$(call build,release,,tornado koma_tool)
	@xvfb-run --auto-servernum --server-args='-screen 0 1600x1200x24' tests/windows/run.sh

web:
	@$(MAKE) --no-print-directory PRESET=web
	@echo "koma: to see the gallery, run: python3 -m http.server --bind 127.0.0.1 -d build/web/gallery"

test-web: web
	@scripts/setup.sh browser
	@node --test tests/web/*_test.mjs

clean:
	rm -rf build
