package storage_test

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/gocos/gocos/cocos/storage"
)

var asideName = regexp.MustCompile(`save\.damaged-\w+\.json`)

// The backend here is one that does not keep its word: it leaves part of a file.
func TestASaveCutAtAnyByteLeavesTheOldOrTheNew(t *testing.T) {
	for budget, finished := 0, false; !finished; budget++ {
		disk := new(storage.Memory)
		old := open(disk)
		check(t, storage.Set(old, "name", "old"))
		save(t, old, "level", 1)

		left := budget
		s := open(tapped{disk, func(name string, data []byte) error {
			kept := min(left, len(data))
			left -= kept
			_ = disk.Write(name, data[:kept])
			if kept < len(data) {
				return errors.New("the power went")
			}
			return nil
		}})
		check(t, storage.Set(s, "name", "new"))
		check(t, storage.Set(s, "level", 2))
		finished = s.Flush() == nil

		next := open(disk)
		name, level := storage.Get(next, "name", ""), storage.Get(next, "level", 0)
		isOld, isNew := name == "old" && level == 1, name == "new" && level == 2
		if !isNew && (!isOld || finished) {
			t.Fatalf("cut after %d bytes: the save is %q, %d (Check gives %v)", budget, name, level, storage.Err(next))
		}
	}
}

func TestNoFlippedBitIsMisread(t *testing.T) {
	disk := new(storage.Memory)
	save(t, open(disk), "level", 1234)
	good := read(t, disk, mainFile)
	for bit := range 8 * len(good) {
		bad := bytes.Clone(good)
		bad[bit/8] ^= 1 << (bit % 8)
		check(t, disk.Write(mainFile, bad))
		// A version that has grown cannot be told from a real one.
		if s := open(disk); !errors.Is(storage.Err(s), storage.ErrNewer) {
			wantLevel(t, s, 1234)
		}
	}
}

func TestADamagedSaveIsKeptAsideAndReported(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                      "empty",
		"\x00\x00\x00\x00\x00":                  "empty",
		"{\n\"format\": 1,,":                    "line 2",
		"[]":                                    "not a JSON object",
		"null":                                  `"format"`,
		`{"format":1,"version":-1,"values":{}}`: `"version"`,
		`{"format":1,"version":0}`:              `"values"`,
		`{"format":1,"version":0,"checksum":"0","values":{"level":9}}`: `delete its "checksum" line`,
	} {
		disk := storage.Dir(t.TempDir())
		save(t, open(disk), "level", 7)
		check(t, disk.Write(mainFile, []byte(text)))

		s := open(disk)
		wantLevel(t, s, 7)
		err := storage.Err(s)
		if !errors.Is(err, storage.ErrDamaged) || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), string(disk)) {
			t.Fatalf("Check for %q = %v, want ErrDamaged with the folder and %q", text, err, cause)
		}
		check(t, s.Flush())
		if kept := read(t, disk, asideName.FindString(err.Error())); string(kept) != text {
			t.Errorf("kept %q aside, want %q", kept, text)
		}
		mended := open(disk)
		check(t, storage.Err(mended))
		wantLevel(t, mended, 7)
	}
}

func TestWithBothCopiesDamagedTheGameStartsAfresh(t *testing.T) {
	disk := new(storage.Memory)
	check(t, disk.Write(mainFile, []byte("one")))
	check(t, disk.Write(backupFile, []byte("two")))
	s := open(disk)
	if !errors.Is(storage.Err(s), storage.ErrDamaged) || len(storage.Keys(s)) != 0 {
		t.Fatalf("Check = %v, keys = %q; want ErrDamaged and none", storage.Err(s), storage.Keys(s))
	}
	save(t, s, "level", 1)
	var kept string
	for _, name := range asideName.FindAllString(storage.Err(s).Error(), -1) {
		kept += string(read(t, disk, name))
	}
	if kept != "onetwo" {
		t.Errorf("kept %q aside, want both files", kept)
	}
}

func TestDamageThatCannotBeKeptAsideIsNotOverwritten(t *testing.T) {
	disk := new(storage.Memory)
	check(t, disk.Write(mainFile, []byte("precious")))
	s := open(tapped{disk, func(name string, data []byte) error {
		if asideName.MatchString(name) {
			return syscall.ENOSPC
		}
		return disk.Write(name, data)
	}})
	check(t, storage.Set(s, "level", 1))
	if err := s.Flush(); !errors.Is(err, syscall.ENOSPC) || string(read(t, disk, mainFile)) != "precious" {
		t.Errorf("Flush = %v, leaving %q", err, read(t, disk, mainFile))
	}
}

func TestAFailedFlushKeepsTheOldSaveAndCanBeTriedAgain(t *testing.T) {
	disk := new(storage.Memory)
	s := open(disk)
	save(t, s, "level", 1)
	disk.FailWrites(syscall.ENOSPC)
	check(t, s.Flush()) // nothing has changed
	check(t, storage.Set(s, "level", 2))
	if err := s.Flush(); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("Flush = %v, want ENOSPC", err)
	}
	wantLevel(t, open(disk), 1)
	disk.FailWrites(nil)
	check(t, s.Flush())
	wantLevel(t, open(disk), 2)
}

func TestASaveThatCouldNotBeReadIsNotReplacedByDefaults(t *testing.T) {
	disk := new(storage.Memory)
	save(t, open(disk), "level", 9)
	disk.FailReads(syscall.EIO)
	s := open(disk)
	wantLevel(t, s, -1)
	disk.FailReads(nil)
	check(t, storage.Set(s, "level", 1))
	if err := s.Flush(); !errors.Is(err, syscall.EIO) || !errors.Is(storage.Err(s), syscall.EIO) {
		t.Errorf("Flush = %v, Check = %v; want EIO from both", err, storage.Err(s))
	}
	wantLevel(t, s, 1)
	wantLevel(t, open(disk), 9)
}
