# One set of tags for building, testing and linting, so that they share a cache.
TAGS    := -tags migrated_fynedo
COMMIT  := $(shell git describe --always --dirty --abbrev=12 --exclude '*' 2>/dev/null)
LINK    := -s -w -X roulette/cmd/internal/cli.commit=$(COMMIT)
LDFLAGS := -ldflags '$(LINK)'
FYNE    := fyne.io/tools/cmd/fyne@v1.7.4
PREFIX  ?= /usr/local
LINT    := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

.PHONY: run build test race lint bench soak screenshots install install-built package build-packages test-packages

run: build
	bin/roulette --practice

build: build-packages
	go build $(TAGS) $(LDFLAGS) -o bin/ ./cmd/roulette
	CGO_ENABLED=0 go build $(LDFLAGS) -o bin/ ./cmd/roulette-verify

test: test-packages
	go test $(TAGS) -timeout 30m ./...

# The packages that share state between goroutines, under the race detector.
race: build-packages
	go test $(TAGS) -timeout 30m -race -short ./engine/table/... ./engine/link/... ./device/...

lint: build-packages
	go build $(TAGS) ./...
	go vet $(TAGS) ./...
	go run $(LINT) run ./...

bench: test-packages
	go test $(TAGS) -timeout 2h -run '^$$' -bench . -benchtime 1x -p 1 ./...

soak: test-packages
	ROULETTE_SOAK=1 go test $(TAGS) -timeout 4h -count 1 -v -run '^TestSoak' -p 1 ./...

screenshots: test-packages
	ROULETTE_SCREENSHOTS=1 go test $(TAGS) -count 1 -run '^TestScreenshots' -p 1 ./kiosk/...

install: build
	@$(MAKE) --no-print-directory install-built

# Needs no Go, so that root can install what a user has built.
install-built:
	DESTDIR='$(DESTDIR)' PREFIX='$(PREFIX)' cmd/roulette/packaging/install

package: build
	@.ci/packages package
	LINK='$(LINK)' FYNE='$(FYNE)' cmd/roulette/packaging/package

build-packages:
	@.ci/packages build

test-packages:
	@.ci/packages test
