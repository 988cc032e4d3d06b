package storage_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gocos/gocos/cocos/storage"
)

// filesUnder leaves out the file that Windows needs for a lock, where other systems lock the folder.
func filesUnder(t *testing.T, root string) (names []string) {
	t.Helper()
	check(t, fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && (runtime.GOOS != "windows" || entry.Name() != ".save-lock") {
			names = append(names, path)
		}
		return err
	}))
	return names
}

func TestNoKeyReachesOutsideTheStore(t *testing.T) {
	root := t.TempDir()
	disk := storage.Dir(filepath.Join(root, "a", "game"))
	keys := []string{"../escape", `..\escape`, filepath.Join(root, "escape"), "", ".", "NUL", "a\x00b", mainFile, `"},"x":{"`}
	s := open(disk)
	for i, key := range keys {
		save(t, s, key, i)
	}
	for i, key := range keys {
		if got := storage.Get(open(disk), key, -1); got != i {
			t.Errorf("%q = %d, want %d", key, got, i)
		}
	}
	for _, name := range keys[:5] {
		if disk.Write(name, nil) == nil {
			t.Errorf("Dir wrote a file named %q", name)
		}
	}
	if got := filesUnder(t, root); !slices.Equal(got, []string{"a/game/" + backupFile, "a/game/" + mainFile}) {
		t.Errorf("files = %q, want the save and its backup", got)
	}
}

func TestEveryIDHasAFolderOfItsOwn(t *testing.T) {
	home := t.TempDir()
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, filepath.Join(home, "player"))
	}
	config, err := os.UserConfigDir()
	check(t, err)
	long := strings.Repeat("é", 300)
	folders := map[string]string{
		"com.example.pip": "com.example.pip", "Zoë's Run": "Zoë's Run", "Pip 2: Lost?": "Pip 2%3A Lost%3F",
		"..": "%2E%2E", "../x": "%2E.%2Fx", "a/b": "a%2Fb", "a%2Fb": "a%252Fb", `a\b`: "a%5Cb",
		"con": "%63on", "COM1.txt": "%43OM1.txt", "Comet": "Comet", "end. ": "end.%20", long + "1": "", long + "2": "",
	}
	for id := range folders {
		save(t, open(storage.ForApp(id)), "id", id)
	}
	for id, want := range folders {
		place := fmt.Sprint(storage.ForApp(id))
		if filepath.Dir(place) != config || (want != "" && filepath.Base(place) != want) {
			t.Errorf("%q is kept in %s, want %q in %s", id, place, want, config)
		}
		if got := storage.Get(open(storage.ForApp(id)), "id", ""); got != id {
			t.Errorf("%q has the save of %q", id, got)
		}
	}
	if err := storage.Err(open(storage.ForApp(""))); err == nil || !strings.Contains(err.Error(), "set the App's ID") {
		t.Errorf("with no ID, Check = %v", err)
	}
}

func TestAStoreThatIsNotChangedWritesNothing(t *testing.T) {
	root := t.TempDir()
	s := open(storage.Dir(filepath.Join(root, "game")))
	wantLevel(t, s, -1)
	storage.Delete(s, "level")
	storage.Clear(s)
	check(t, s.Flush())
	if entries, _ := os.ReadDir(root); len(entries) != 0 {
		t.Errorf("made %v", entries)
	}
}

func TestWhatCrashesLeftIsSweptUp(t *testing.T) {
	disk := storage.Dir(t.TempDir())
	for name, age := range map[string]time.Duration{".save-partial-1": time.Hour, ".save-partial-2": 0, "notes": time.Hour} {
		check(t, disk.Write(name, nil))
		check(t, os.Chtimes(filepath.Join(string(disk), name), time.Time{}, time.Now().Add(-age)))
	}
	save(t, open(disk), "level", 1)
	if got := filesUnder(t, string(disk)); !slices.Equal(got, []string{".save-partial-2", "notes", backupFile, mainFile}) {
		t.Errorf("files = %q, want only the old partial one gone", got)
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	disk := storage.Dir(t.TempDir())
	check(t, disk.Write(mainFile, nil))
	check(t, os.Truncate(filepath.Join(string(disk), mainFile), 64<<20+1))
	if err := storage.Err(open(disk)); err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("Check = %v, want one that gives the limit", err)
	}
}
