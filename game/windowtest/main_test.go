//go:build !js

package windowtest_test

import (
	"os"
	"testing"

	"tiptoe/game/windowtest"
)

func TestMain(m *testing.M) { os.Exit(windowtest.Main(m)) }
