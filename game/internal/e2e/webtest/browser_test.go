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
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience is long because the picture is drawn in software.
const patience = 3 * time.Minute

// chromium is the one headless Chromium of all the tests, driven through its DevTools pipe. The first to ask starts it.
var chromium struct {
	process           *exec.Cmd
	requests, answers *os.File
	replies           *bufio.Reader
	calls             int
}

// browser is a tab. Each test has a server of its own, and so a storage of its own.
type browser struct {
	t            *testing.T
	tab, session string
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

// openBrowser opens a blank tab, which closes at the end of the test.
func openBrowser(t *testing.T, program string) *browser {
	if chromium.process == nil {
		startChromium(t, program)
	}
	b := &browser{t: t}
	b.newTab()
	t.Cleanup(b.closeTab)
	return b
}

func startChromium(t *testing.T, program string) {
	theirIn, requests, err := os.Pipe()
	check(t, err)
	answers, theirOut, err := os.Pipe()
	check(t, err)
	command := exec.Command(program, "--headless", "--remote-debugging-pipe", "--user-data-dir="+filepath.Join(scratch, "profile"), "--no-first-run",
		"--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--mute-audio",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	if os.Geteuid() == 0 {
		command.Args = append(command.Args, "--no-sandbox")
	}
	command.ExtraFiles = []*os.File{theirIn, theirOut}
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	check(t, command.Start())
	chromium.process, chromium.requests, chromium.answers, chromium.replies = command, requests, answers, bufio.NewReader(answers)
}

func stopChromium() {
	if chromium.process != nil {
		_ = syscall.Kill(-chromium.process.Process.Pid, syscall.SIGKILL)
		_ = chromium.process.Wait()
	}
}

// newTab opens a blank tab, and turns to it.
func (b *browser) newTab() {
	b.session = ""
	b.tab = b.call("Target.createTarget", `{"url": "about:blank", "newWindow": true}`).TargetID
	b.session = b.call("Target.attachToTarget", fmt.Sprintf(`{"targetId": %q, "flatten": true}`, b.tab)).SessionID
	b.resize(960, 540, 1)
	b.call("Emulation.setFocusEmulationEnabled", `{"enabled": true}`)
}

// resize sets the page's size in its own pixels, and how many of the screen's make one.
func (b *browser) resize(width, height int, density float64) {
	b.call("Emulation.setDeviceMetricsOverride", fmt.Sprintf(`{"width": %d, "height": %d, "deviceScaleFactor": %g, "mobile": false}`, width, height, density))
}

func (b *browser) closeTab() {
	if b.session != "" {
		b.session = ""
		b.call("Target.closeTarget", fmt.Sprintf(`{"targetId": %q}`, b.tab))
	}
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
	chromium.calls++
	_, err := fmt.Fprintf(chromium.requests, `{"id": %d, "sessionId": %q, "method": %q, "params": %s}`+"\x00", chromium.calls, b.session, method, params)
	check(b.t, err)
	check(b.t, chromium.answers.SetReadDeadline(time.Now().Add(patience)))
	for {
		message, err := chromium.replies.ReadBytes(0)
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
		if reply.ID == chromium.calls {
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

// touch puts fingers on the screen, moves them, or with none lifts them all.
func (b *browser) touch(kind string, fingers ...image.Point) {
	var points []string
	for i, at := range fingers {
		points = append(points, fmt.Sprintf(`{"id": %d, "x": %d, "y": %d}`, i, at.X, at.Y))
	}
	b.call("Input.dispatchTouchEvent", fmt.Sprintf(`{"type": "touch%s", "touchPoints": [%s]}`, kind, strings.Join(points, ",")))
	b.frames(2)
}

func (b *browser) tap(at image.Point) {
	b.touch("Start", at)
	b.touch("End")
}

func (b *browser) drop(path string) {
	for _, kind := range []string{"dragEnter", "dragOver", "drop"} {
		b.call("Input.dispatchDragEvent", fmt.Sprintf(`{"type": %q, "x": 100, "y": 100, "data": {"items": [], "files": [%q], "dragOperationsMask": 1}}`, kind, path))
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
