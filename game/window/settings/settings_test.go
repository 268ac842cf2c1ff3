package settings_test

import (
	"fmt"
	"os"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"testing"

	"tiptoe/game/internal/userfiles"
	"tiptoe/game/window/settings"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func folderWith(t *testing.T, text string) userfiles.Folder {
	t.Helper()
	folder := userfiles.Folder(t.TempDir())
	must(t, folder.Write("settings.json", []byte(text)))
	return folder
}

func openQuietly(t *testing.T, folder userfiles.Folder) *settings.File {
	t.Helper()
	return settings.Open(folder, func(message string) { t.Errorf("warned: %s", message) })
}

func wantText(t *testing.T, folder userfiles.Folder, name, want string) {
	t.Helper()
	if text, err := folder.Read(name); string(text) != want {
		t.Errorf("%s holds %q (%v), want %q", name, text, err, want)
	}
}

func ExampleSettings_Offer() {
	s, vault := settings.Defaults(), settings.BuiltInLevel("vault")
	fmt.Println(s.Offer(vault, settings.Result{Ticks: 900, TimesSeen: 1}))
	fmt.Println(s.Offer(vault, settings.Result{Ticks: 600, TimesSeen: 2}))
	fmt.Println(s.Offer(vault, settings.Result{Ticks: 2000}))
	// Output:
	// true
	// false
	// true
}

func TestAVersionOneFileLoadsAndSavesUnchanged(t *testing.T) {
	text, err := os.ReadFile("testdata/version1.json")
	must(t, err)
	folder := folderWith(t, string(text))
	file := openQuietly(t, folder)
	want := settings.Settings{
		Volume: 0.5, Music: settings.Defaults().Music, Fullscreen: true, UISize: 115, SneakToggles: true, Keys: map[string]string{"use": "F"},
		Best: map[string]settings.Result{"fortress": {Ticks: 7260, TimesSeen: 2, Takedowns: 1, Rating: "Prowler"}},
	}
	must(t, file.Save())
	if again := openQuietly(t, folder); !reflect.DeepEqual(file.Settings, want) || !reflect.DeepEqual(again.Settings, want) {
		t.Errorf("read %+v, then %+v, want %+v", file.Settings, again.Settings, want)
	}
}

func TestValuesAreHeldToTheirRangeAndMissingOnesDefault(t *testing.T) {
	file := openQuietly(t, folderWith(t, "\ufeff"+`{"version": 1, "ui_size": 9000}`))
	if file.UISize != settings.MaxUISize || file.Volume != settings.Defaults().Volume {
		t.Errorf("got %+v", file.Settings)
	}
}

func TestWhatCannotBeUnderstoodIsSetAside(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                   "damaged",
		`{"version": 1, "volume": 0.`:        "damaged",
		`{"version": 1, "volume": "loud"}`:   "damaged",
		`{"volume": 0.1}`:                    "damaged",
		`{"volume": [0.1], "version": 3}`:    "newer",
		`{"version": 3, "fullscreen": true}`: "newer",
	} {
		folder, said := folderWith(t, text), ""
		must(t, folder.Write("settings.aside-1.json", []byte("earlier")))
		file := settings.Open(folder, func(message string) { said += message })
		if !strings.Contains(said, cause) || !strings.Contains(said, folder.Locate("settings.aside-2.json")) {
			t.Errorf("%q: warned %q", text, said)
		}
		if !reflect.DeepEqual(file.Settings, settings.Defaults()) {
			t.Errorf("%q: got %+v, want the defaults", text, file.Settings)
		}
		must(t, file.Save())
		wantText(t, folder, "settings.aside-1.json", "earlier")
		wantText(t, folder, "settings.aside-2.json", text)
	}
}

func TestTwoWindowsKeepEachOthersChanges(t *testing.T) {
	folder := folderWith(t, `{"version": 1, "keys": {"run": "X", "peek": "P"}}`)
	one, other := openQuietly(t, folder), openQuietly(t, folder)
	one.Keys["use"], one.Keys["sneak"], one.UISize, one.Volume = "F", "Z", 120, 0.1
	delete(one.Keys, "run")
	one.Offer(settings.BuiltInLevel("vault"), settings.Result{Ticks: 1})
	other.Keys["throw"], other.Volume, other.SneakToggles = "Z", 0.5, true
	other.Offer(settings.BuiltInLevel("docks"), settings.Result{Ticks: 2})
	one.Buttons, other.Buttons = map[string]string{"use": "L3"}, map[string]string{"retry": "Select"}
	for range 2 {
		must(t, one.Save())
		must(t, other.Save())
	}
	one.Fullscreen, one.Music = true, 0
	must(t, one.Save())
	want := settings.Settings{
		Volume: 0.5, Music: 0, Fullscreen: true, UISize: 120, SneakToggles: true, Keys: map[string]string{"use": "F", "throw": "Z", "peek": "P"},
		Buttons: map[string]string{"use": "L3", "retry": "Select"},
		Best:    map[string]settings.Result{"vault": {Ticks: 1}, "docks": {Ticks: 2}},
	}
	if got := openQuietly(t, folder).Settings; !reflect.DeepEqual(got, want) {
		t.Errorf("kept %+v, want %+v", got, want)
	}
}

func TestWindowsThatSaveAtOnceLoseNothing(t *testing.T) {
	if runtime.GOOS == "js" {
		t.Skip("there are no file locks")
	}
	const windows, wins = 3, 4
	folder := userfiles.Folder(t.TempDir())
	var saving sync.WaitGroup
	for window := range windows {
		file := openQuietly(t, folder)
		saving.Go(func() {
			for win := range wins {
				name := fmt.Sprint(window, win)
				file.Keys = map[string]string{fmt.Sprint(window): name}
				file.Offer(settings.BuiltInLevel(name), settings.Result{Ticks: 1})
				if err := file.Save(); err != nil {
					t.Error(err)
				}
			}
		})
	}
	saving.Wait()
	if file := openQuietly(t, folder); len(file.Best) != windows*wins || fmt.Sprint(file.Keys) != "map[0:0 3 1:1 3 2:2 3]" {
		t.Errorf("kept %+v", file.Settings)
	}
}

func TestASaveAfterTheFileWasDamagedWritesEverySetting(t *testing.T) {
	folder := folderWith(t, `{"version": 1, "volume": 0.25, "keys": {"use": "F"}}`)
	file := settings.Open(folder, func(string) {})
	must(t, folder.Write("settings.json", []byte("{")))
	must(t, file.Save())
	if again := openQuietly(t, folder); again.Volume != 0.25 || again.Keys["use"] != "F" {
		t.Errorf("kept %+v", again.Settings)
	}
}

func TestLevelsThatShareAFileNameEachHaveTheirOwnBest(t *testing.T) {
	s := settings.Defaults()
	short, long := settings.LevelFile("level.txt", []byte("P$E")), settings.LevelFile("level.txt", []byte("P..$..E"))
	if !s.Offer(short, settings.Result{Ticks: 10}) || !s.Offer(long, settings.Result{Ticks: 90}) {
		t.Error("a first win was not kept")
	}
	for level, want := range map[settings.Level]int{short: 10, long: 90, settings.LevelFile("level.txt", nil): 0} {
		if best, _ := s.BestOf(level); best.Ticks != want {
			t.Errorf("%v has %+v, want %d ticks", level, best, want)
		}
	}
}

func TestTheSettingsThatRelease010WroteOpenWhole(t *testing.T) {
	text, err := os.ReadFile("testdata/release-0.1.0.json")
	must(t, err)
	folder := folderWith(t, string(text))
	must(t, openQuietly(t, folder).Save())
	file := openQuietly(t, folder)
	if file.Volume != 0.6 || file.UISize != 100 || fmt.Sprint(file.Keys) != "map[up:I]" {
		t.Errorf("got %+v", file.Settings)
	}
	corridor, hall := settings.LevelFile("/tmp/heist/corridor.txt", []byte("P$E")), settings.LevelFile("/tmp/heist/hall.txt", []byte("P$$E"))
	wantBest := func(level settings.Level, want settings.Result) {
		t.Helper()
		if best, _ := file.BestOf(level); best != want {
			t.Errorf("%v has %+v, want %+v", level, best, want)
		}
	}
	wantBest(corridor, settings.Result{Ticks: 332, Rating: "Ghost"})

	// A worse win takes the old result over, and another level at that path then starts afresh.
	if file.Offer(corridor, settings.Result{Ticks: 400}) {
		t.Error("a slower win became the best")
	}
	must(t, file.Save())
	file = openQuietly(t, folder)
	wantBest(corridor, settings.Result{Ticks: 332, Rating: "Ghost"})
	wantBest(settings.LevelFile("/tmp/heist/corridor.txt", []byte("P..$E")), settings.Result{})
	wantBest(hall, settings.Result{Ticks: 388, Rating: "Ghost"})
}
