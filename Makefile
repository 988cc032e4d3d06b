LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

# On Linux, windows come from an X server. Tests and benchmarks get a private one.
ifeq ($(shell uname -s),Linux)
  ON_DISPLAY := xvfb-run -a -s '-screen 0 1920x1200x24'
  NO_DISPLAY := $(if $(DISPLAY),,yes)
endif

# The packages that have goroutines of their own.
CONCURRENT := ./cocos ./cocos/action ./cocos/scheduler ./cocos/asset/... ./cocos/texture \
	./cocos/audio/... ./cocos/message/... ./cocos/mobile ./cocos/storage

# The race detector cannot see into WebAssembly.
IN_A_BROWSER := ^TestABrowserThatBlocksStorage

.PHONY: run test api lint typecheck bench bench-browser tools

run:
	go run $(if $(NO_DISPLAY),./cmd/cocos serve) ./cmd/sample

test: tools
	GOCOS_TEST_STRICT=1 $(ON_DISPLAY) go test -count=1 -timeout 30m ./...
	GOCOS_TEST_STRICT=1 $(ON_DISPLAY) go test -count=1 -timeout 30m -race -skip '$(IN_A_BROWSER)' $(CONCURRENT)
	GOCOS_TEST_STRICT=1 go test -count=1 -timeout 30m -race -run 'Goroutines|Posted' ./cocos/physics

api:
	go run ./internal/apiguard/record

lint:
	$(LINT) run ./...

typecheck:
	set -e; for target in linux/amd64 windows/amd64 darwin/arm64 js/wasm; do \
		echo "go build for $$target"; \
		CGO_ENABLED=0 GOOS=$${target%/*} GOARCH=$${target#*/} go build ./...; \
	done

bench: tools
	$(ON_DISPLAY) go run ./internal/bench/compare
	$(ON_DISPLAY) go test -p 1 -run '^$$' -bench . -benchtime 3s ./...

bench-browser: tools
	GOOS=js GOARCH=wasm go build -o internal/bench/browser/compare.wasm ./internal/bench/compare
	cd internal/bench/browser && npm install --no-package-lock --silent && node run.js

tools:
	@scripts/install-test-tools
