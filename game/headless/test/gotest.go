package test

// T is the part of [testing.T] that [Check] needs.
type T interface {
	Helper()
	Errorf(format string, args ...any)
}

// Check runs tests from a Go test, and reports each file that fails.
func Check(t T, c Config) {
	t.Helper()
	report, err := Run(c)
	if err != nil {
		t.Errorf("%v", err)
		return
	}
	for _, result := range report.Tests {
		if !result.Passed {
			t.Errorf("\n%v%s", result, result.Error)
		}
	}
}
