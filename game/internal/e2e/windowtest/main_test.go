//go:build !js

package windowtest_test

import (
	"os"
	"testing"

	_ "tiptoe/game" // The game is built apart; this makes go test forget a cached result when it changes.
	"tiptoe/game/internal/e2e/windowtest"
)

func TestMain(m *testing.M) { os.Exit(windowtest.Main(m)) }
