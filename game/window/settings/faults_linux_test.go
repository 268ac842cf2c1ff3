package settings_test

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tiptoe/game/internal/userfiles"
	"tiptoe/game/window/settings"
)

const oldFile = `{"version": 1, "volume": 0.25}`

func wantRefusal(t *testing.T, err error, folder userfiles.Folder, remedy, old string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), folder.Locate("settings.json")) || !strings.Contains(err.Error(), remedy) {
		t.Errorf("got %v, want the file's name and %q", err, remedy)
	}
	wantText(t, folder, "settings.json", old)
	if drafts, _ := filepath.Glob(filepath.Join(string(folder), ".*")); len(drafts) > 0 {
		t.Errorf("the folder holds %v", drafts)
	}
}

// makeReadOnly lasts to the end of the test. Root may write anywhere, so it acts as another user meanwhile.
func makeReadOnly(t *testing.T, folder userfiles.Folder) {
	t.Helper()
	must(t, os.Chmod(filepath.Dir(string(folder)), 0o755))
	must(t, os.Chmod(string(folder), 0o555))
	t.Cleanup(func() { must(t, os.Chmod(string(folder), 0o755)) })
	if os.Geteuid() == 0 {
		const nobody = 65534
		if err := syscall.Seteuid(nobody); err != nil {
			t.Skipf("cannot stop being root: %v", err)
		}
		t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
	}
}

func TestAFullDiskLeavesTheOldFileWhole(t *testing.T) {
	folder := folderWith(t, oldFile)
	file := openQuietly(t, folder)
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 10, Max: limit.Max}))
	err := file.Save()
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	wantRefusal(t, err, folder, "free some space", oldFile)
}

func TestAReadOnlyFolderLeavesTheOldFileWhole(t *testing.T) {
	folder := folderWith(t, oldFile)
	makeReadOnly(t, folder)
	wantRefusal(t, openQuietly(t, folder).Save(), folder, "can be written to", oldFile)
}

func TestADamagedFileThatCannotBeMovedIsNotOverwritten(t *testing.T) {
	folder, warnings := folderWith(t, "{"), 0
	makeReadOnly(t, folder)
	file := settings.Open(folder, func(string) { warnings++ })
	wantRefusal(t, file.Save(), folder, "move it yourself", "{")
	if warnings != 1 {
		t.Errorf("warned %d times", warnings)
	}
}
