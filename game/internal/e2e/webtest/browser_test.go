//go:build unix

package webtest_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// patience is long because the picture is drawn in software.
const patience = 3 * time.Minute

// browser is a tab of headless Chromium, driven through its DevTools pipe.
type browser struct {
	t        *testing.T
	requests *os.File
	answers  *os.File
	replies  *bufio.Reader
	tab      string
	session  string
	calls    int
}

func findChromium(t *testing.T) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("needs Chromium")
	}
	t.Skip("needs Chromium")
	return ""
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openBrowser(t *testing.T, program string) *browser {
	theirIn, requests, err := os.Pipe()
	check(t, err)
	answers, theirOut, err := os.Pipe()
	check(t, err)
	command := exec.Command(program, "--headless", "--remote-debugging-pipe", "--user-data-dir="+t.TempDir(), "--no-first-run",
		"--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--mute-audio",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	if os.Geteuid() == 0 {
		command.Args = append(command.Args, "--no-sandbox")
	}
	command.ExtraFiles = []*os.File{theirIn, theirOut}
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	check(t, command.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_ = command.Wait()
	})
	b := &browser{t: t, requests: requests, answers: answers, replies: bufio.NewReader(answers)}
	b.newTab()
	return b
}

// newTab opens a blank tab, and turns to it.
func (b *browser) newTab() {
	b.session = ""
	b.tab = b.call("Target.createTarget", `{"url": "about:blank"}`).TargetID
	b.session = b.call("Target.attachToTarget", fmt.Sprintf(`{"targetId": %q, "flatten": true}`, b.tab)).SessionID
	b.call("Emulation.setDeviceMetricsOverride", `{"width": 960, "height": 540, "deviceScaleFactor": 1, "mobile": false}`)
	b.call("Emulation.setFocusEmulationEnabled", `{"enabled": true}`)
}

func (b *browser) closeTab() {
	b.session = ""
	b.call("Target.closeTarget", fmt.Sprintf(`{"targetId": %q}`, b.tab))
}

// visit goes to the game's page, and waits until the game has loaded.
func (b *browser) visit(address string) {
	b.call("Page.navigate", fmt.Sprintf(`{"url": %q}`, address))
	b.until("it has loaded", func() bool { return b.eval(`document.getElementById("loading")?.hidden`) == "true" })
}

// result holds the fields of every reply that the test reads.
type result struct {
	TargetID, SessionID string
	Data                []byte
	Result              struct{ Value string }
}

func (b *browser) call(method, params string) result {
	b.t.Helper()
	b.calls++
	_, err := fmt.Fprintf(b.requests, `{"id": %d, "sessionId": %q, "method": %q, "params": %s}`+"\x00", b.calls, b.session, method, params)
	check(b.t, err)
	check(b.t, b.answers.SetReadDeadline(time.Now().Add(patience)))
	for {
		message, err := b.replies.ReadBytes(0)
		check(b.t, err)
		var reply struct {
			ID     int
			Result result
			Error  json.RawMessage
		}
		check(b.t, json.Unmarshal(message[:len(message)-1], &reply))
		if reply.Error != nil {
			b.t.Fatalf("%s: %s", method, reply.Error)
		}
		if reply.ID == b.calls {
			return reply.Result
		}
	}
}

// eval returns the value of a JavaScript expression as text, once any promise has settled.
func (b *browser) eval(expression string) string {
	return b.call("Runtime.evaluate", fmt.Sprintf(`{"expression": %q, "awaitPromise": true}`, "Promise.resolve("+expression+").then(String)")).Result.Value
}

func (b *browser) frames(count int) {
	for range count {
		b.eval("new Promise(requestAnimationFrame)")
	}
}

func (b *browser) key(code string, down bool) {
	kind := map[bool]string{true: "rawKeyDown", false: "keyUp"}[down]
	b.call("Input.dispatchKeyEvent", fmt.Sprintf(`{"type": %q, "code": %q, "key": %q}`, kind, code, code))
	b.frames(3)
}

func (b *browser) press(code string) {
	b.key(code, true)
	b.key(code, false)
}

func (b *browser) click(at image.Point) {
	for _, kind := range []string{"mouseMoved", "mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", fmt.Sprintf(`{"type": %q, "x": %d, "y": %d, "button": "left", "clickCount": 1}`, kind, at.X, at.Y))
		b.frames(2)
	}
}

func (b *browser) drop(path string) {
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		b.call("Input.dispatchDragEvent", fmt.Sprintf(`{"type": %q, "x": 400, "y": 300, "data": {"items": [], "files": [%q], "dragOperationsMask": 1}}`, kind, path))
	}
}

// picture takes a screenshot, and keeps it in the folder TIPTOE_SHOTS if that is set.
func (b *browser) picture(name string) image.Image {
	data := b.call("Page.captureScreenshot", "{}").Data
	if folder := os.Getenv("TIPTOE_SHOTS"); folder != "" {
		check(b.t, os.WriteFile(filepath.Join(folder, "web-"+name+".png"), data, 0o600))
	}
	picture, err := png.Decode(bytes.NewReader(data))
	check(b.t, err)
	return picture
}

func (b *browser) until(what string, done func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(200 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("gave up waiting until %s; the page says %q", what, b.eval("document.body.innerText"))
		}
	}
}
