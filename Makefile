# Builds need no C compiler.
export CGO_ENABLED = 0

LINT = go tool -modfile="$(CURDIR)/tools/lint/go.mod" golangci-lint run

.PHONY: run build test race lint bench soak dist web gif contracts contracts-picture

run:
	go run .

build:
	go build .

# Most of the time goes to the compiler, which is quicker with fewer collections.
test:
	GOGC=400 go test -timeout 30m ./...

# The tests in which a match uses several cores. The race detector needs a C compiler.
race:
	CGO_ENABLED=1 GOGC=400 go test -race -run 'Cores|Worker|Part|Stages|Filter|LargeColumn' ./ai/parallel ./ai/column ./ai/nav/crowd ./game/sim

lint:
	$(LINT) ./...
	go vet ./...
	GOOS=js GOARCH=wasm go vet . ./game/...
	cd tools/peers && $(LINT) ./... && go vet ./...

# MAPS is a folder of Moving AI .map and .map.scen files.
bench:
	go run ./tools/table $(if $(MAPS),-maps "$(MAPS)")

soak:
	go test -timeout 2h -count=1 -v ./game/internal/e2e/soak -soak 10h
	go run . -test assets/trees/tests

dist:
	sh tools/dist.sh dist

web:
	sh tools/web.sh dist/web

# The README's film. It needs ffmpeg.
gif:
	go test -tags film -count=1 ./game/internal/e2e/windowtest -run Film -film "$(CURDIR)/docs/images/tiptoe.gif"

# The figures of docs/contracts.md, from 200 contracts on one core.
contracts:
	GOMAXPROCS=1 go run ./tools/contracts

contracts-picture:
	go test -tags film -count=1 ./game/window/render -run TwelveContracts -picture "$(CURDIR)/docs/images/contracts.png"
