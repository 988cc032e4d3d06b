LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

# On Linux, windows come from an X server. Tests and benchmarks get a private one.
ifeq ($(shell uname -s),Linux)
  ON_DISPLAY := xvfb-run -a -s '-screen 0 1920x1200x24'
  NO_DISPLAY := $(if $(DISPLAY),,yes)
endif

# The packages that have goroutines of their own.
CONCURRENT := ./cocos ./cocos/action ./cocos/scheduler ./cocos/asset/... ./cocos/texture \
	./cocos/audio/... ./cocos/message/... ./cocos/mobile ./cocos/storage

# The engine, and the project's own tools and suites.
MODULES := . dev

# The suites that run other platforms.
PLATFORM_SUITES := ./platform ./e2e/platformtest $(patsubst dev/%,./%,$(wildcard dev/e2e/exacttest))

.PHONY: run test test-platforms test-platforms-short api lint typecheck bench bench-browser tools

run:
	go run $(if $(NO_DISPLAY),./cmd/cocos serve) ./cmd/sample

test: tools
	GOCOS_TEST_STRICT=1 $(ON_DISPLAY) go test -count=1 -timeout 30m ./...
	GOCOS_TEST_STRICT=1 $(ON_DISPLAY) go -C dev test -count=1 -timeout 30m ./...
	GOCOS_TEST_STRICT=1 $(ON_DISPLAY) go test -count=1 -timeout 30m -race $(CONCURRENT)
	GOCOS_TEST_STRICT=1 go test -count=1 -timeout 30m -race -run 'Goroutines|Posted' ./cocos/physics

test-platforms: PART := full
test-platforms-short: PART := short
# One suite runs at a time, so that each finds what the last has compiled.
test-platforms test-platforms-short:
	@scripts/install-platforms
	GOCOS_TEST_STRICT=1 GOCOS_TEST_PLATFORMS=$(PART) go -C dev test -count=1 -p 1 -timeout 60m $(PLATFORM_SUITES)

api:
	go -C dev run ./apiguard/record

lint:
	set -e; for module in $(MODULES); do (cd $$module && $(LINT) run ./...); done

typecheck:
	set -e; for target in linux/amd64 windows/amd64 darwin/arm64 js/wasm; do \
		echo "go build for $$target"; \
		for module in $(MODULES); do \
			CGO_ENABLED=0 GOOS=$${target%/*} GOARCH=$${target#*/} go -C $$module build ./...; \
		done; \
	done

bench: tools
	$(ON_DISPLAY) go -C dev run ./bench/compare
	$(ON_DISPLAY) go test -p 1 -run '^$$' -bench . ./...
	$(ON_DISPLAY) go -C dev test -p 1 -run '^$$' -bench . ./...

bench-browser: tools
	GOOS=js GOARCH=wasm go -C dev build -o bench/browser/sprites.wasm ./bench/browser
	cd dev/bench/browser && npm install --no-package-lock --silent && node run.js

tools:
	@scripts/install-test-tools

# The manual's pictures and its web site.
.PHONY: pictures site test-site

MDBOOK ?= bin/mdbook/bin/mdbook

pictures:
	GOCOS_UPDATE_GOLDEN=1 $(ON_DISPLAY) go -C dev test -count=1 ./pictures ./cookbook

site: $(MDBOOK)
	go -C dev run ./site
	go run ./cmd/cocos build -o dist/book/src/play web ./cmd/sample
	rm dist/book/src/play/*.zip
	$(MDBOOK) build dist/book
	@echo "The site is in dist/site. To read it: $(MDBOOK) serve dist/book"

test-site: site tools
	go -C dev test -count=1 ./site -built "$(CURDIR)/dist/site"

bin/mdbook/bin/mdbook:
	@command -v micromamba >/dev/null || { echo "Install micromamba, or install mdBook 0.5 and run: make site MDBOOK=/path/to/mdbook" >&2; exit 1; }
	micromamba create -y -q -p "$(CURDIR)/bin/mdbook" -c conda-forge mdbook=0.5
