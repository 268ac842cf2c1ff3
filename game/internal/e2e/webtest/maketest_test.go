//go:build unix

package webtest_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"

	"tiptoe/game/headless/test"
)

func TestMakeTestDownloadsATestThatPassesOnTheDesktop(t *testing.T) {
	chromium, address, folder := findChromium(t), serve(t), t.TempDir()
	b := openBrowser(t, chromium)
	b.openYard(address)
	b.call("Browser.setDownloadBehavior", fmt.Sprintf(`{"behavior": "allow", "downloadPath": %q}`, folder))
	window := b.picture("make-test").Bounds().Max
	b.click(window.Sub(image.Pt(170, 20)))
	path := filepath.Join(folder, "recorded.test.yaml")
	b.until("the download is done", func() bool {
		_, err := os.Stat(path)
		return err == nil
	})
	if report, err := test.Run(test.Config{Paths: []string{path}}); err != nil || report.Passed != 1 {
		t.Errorf("the report is %+v, %v", report, err)
	}
}
