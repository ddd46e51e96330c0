STATICCHECK = honnef.co/go/tools/cmd/staticcheck@v0.8.2
PLATFORMS = linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
BENCH = go run ./cmd/bench
RUNS = 3
VERSION = $$(git describe --tags --always --dirty)

.PHONY: run learn build install dist test test-wine race lint golden fuzz book verify-book \
	bench bench-replay bench-ladder bench-answers bench-learn bench-games bench-plans bench-student bench-spar bench-climb tune

run: build
	@bin/connect4 $(ARGS)

learn: build
	@bin/connect4 learn $(ARGS)

build:
	@go build -o bin/ ./cmd/connect4

install:
	@go install ./cmd/connect4
	@echo "Installed $$(go list -f '{{.Target}}' ./cmd/connect4); its directory must be in your PATH."

dist:
	rm -rf bin/dist
	set -e; version=$(VERSION); for platform in $(PLATFORMS); do \
		os=$${platform%/*}; arch=$${platform#*/}; name=connect4-$$version-$$os-$$arch; \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$$arch go build -trimpath -ldflags "-s -w -X main.release=$$version" \
			-o bin/dist/$$name/ ./cmd/connect4; \
		cp README.md bin/dist/$$name/; \
		if [ $$os = windows ]; then pack="zip -qr $$name.zip"; else pack="tar czf $$name.tar.gz"; fi; \
		(cd bin/dist && $$pack $$name && rm -r $$name); \
	done
	cd bin/dist && shasum -a 256 connect4-* >SHA256SUMS && ls

# The second run tests the solver's portable twin of its assembly, and the third
# names the assembly that this processor cannot run.
test:
	go test ./...
	go test -tags purego ./internal/solver
	@go test -v -run Paths ./internal/solver | sed -n 's/.*\(not exercised.*\)/\1/p'

test-wine:
	.ci/wine

race:
	go test -race ./cmd/connect4 ./cmd/mkbook ./internal/save/atomicfile ./internal/check/... ./internal/session
	go test -race -run Threads ./internal/solver
	go test -race -run Finds ./internal/solver/climb

# Code for another system is checked only when that system is the target.
lint:
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "not formatted: $$unformatted"; exit 1; }
	GOBIN="$$(pwd)/bin" go install $(STATICCHECK)
	for platform in linux/amd64 darwin/arm64 windows/amd64; do \
		export GOOS=$${platform%/*} GOARCH=$${platform#*/}; \
		go vet ./... && bin/staticcheck ./... || exit 1; \
	done

golden:
	go test ./cmd/connect4 -run TestSessions -update

fuzz:
	go test ./internal/lines -run '^$$' -fuzz . -fuzztime 30s
	go test ./internal/notation/scan -run '^$$' -fuzz . -fuzztime 30s
	go test ./internal/notation -run '^$$' -fuzz Parse -fuzztime 30s -fuzzminimizetime 1s
	go test ./internal/save -run '^$$' -fuzz ParseGame -fuzztime 30s
	go test ./internal/save -run '^$$' -fuzz ParseJournal -fuzztime 30s

book:
	go run ./cmd/mkbook $(ARGS)

verify-book:
	go run ./cmd/mkbook -verify 1000 $(ARGS)

bench: build
	@$(BENCH) solve -runs $(RUNS) -positions "$(POSITIONS)" -peer "$(PEER)" -flags "$(ARGS)"

bench-replay: build
	@$(BENCH) replay -runs $(RUNS) -peer "$(PEER)"

bench-ladder:
	@$(BENCH) ladder $(ARGS)

bench-answers: build
	@$(BENCH) answers $(ARGS)

bench-learn: build
	@$(BENCH) learn $(ARGS)

bench-games: build
	@$(BENCH) games $(ARGS)

bench-plans: build
	@$(BENCH) plans -games 500 $(ARGS)

bench-student:
	@$(BENCH) student $(ARGS)

bench-spar: build
	@$(BENCH) spar $(ARGS)

bench-climb: build
	@$(BENCH) climb $(ARGS)

tune:
	@$(BENCH) tune $(ARGS)
