# Builds need no C compiler.
export CGO_ENABLED = 0

LINT = go tool -modfile=tools/go.mod golangci-lint

.PHONY: run build test lint

run:
	go run .

build:
	go build -o tiptoe .

test:
	go test ./...

lint:
	$(LINT) run ./...
	go vet ./...
	cd tools/peers && go tool -modfile=../go.mod golangci-lint run ./... && go vet ./...
