package settings_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"tiptoe/game/window/settings"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func folderWith(t *testing.T, text string) settings.Folder {
	t.Helper()
	folder := settings.Folder(t.TempDir())
	must(t, folder.Write("settings.json", []byte(text)))
	return folder
}

func openQuietly(t *testing.T, folder settings.Folder) *settings.File {
	t.Helper()
	return settings.Open(folder, func(message string) { t.Errorf("warned: %s", message) })
}

func wantText(t *testing.T, folder settings.Folder, name, want string) {
	t.Helper()
	if text, err := folder.Read(name); string(text) != want {
		t.Errorf("%s holds %q (%v), want %q", name, text, err, want)
	}
}

func ExampleSettings_Offer() {
	s := settings.Defaults()
	fmt.Println(s.Offer("vault", settings.Result{Ticks: 900, TimesSeen: 1}))
	fmt.Println(s.Offer("vault", settings.Result{Ticks: 600, TimesSeen: 2}))
	fmt.Println(s.Offer("vault", settings.Result{Ticks: 2000}))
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
		Volume: 0.5, Fullscreen: true, UISize: 115, SneakToggles: true, Keys: map[string]string{"use": "F"},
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
		`{"volume": [0.1], "version": 2}`:    "newer",
		`{"version": 2, "fullscreen": true}`: "newer",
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

func TestTwoWindowsKeepEachOthersResults(t *testing.T) {
	folder := settings.Folder(t.TempDir())
	one, other := openQuietly(t, folder), openQuietly(t, folder)
	one.Offer("vault", settings.Result{Ticks: 1})
	other.Offer("docks", settings.Result{Ticks: 2})
	must(t, one.Save())
	must(t, other.Save())
	if best := openQuietly(t, folder).Best; len(best) != 2 {
		t.Errorf("kept %v", best)
	}
}
