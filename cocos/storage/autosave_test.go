package storage_test

import (
	"errors"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gocos/gocos/cocos/storage"
)

func TestChangesAreSavedByThemselvesAndTogether(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk := new(storage.Memory)
		s := open(disk)
		check(t, storage.Set(s, "level", 1))
		s.Begin()
		check(t, storage.Set(s, "level", 2))
		time.Sleep(time.Second)
		wantLevel(t, open(disk), 1)
		s.Commit()
		time.Sleep(time.Second)
		wantLevel(t, open(disk), 2)
		storage.Clear(s)
		time.Sleep(time.Second)
		wantLevel(t, open(disk), -1)
	})
}

func TestAValueThatNeverRestsIsSavedButNotOnEveryChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk, writes := new(storage.Memory), 0
		s := open(tapped{disk, func(name string, data []byte) error {
			writes++
			return disk.Write(name, data)
		}})
		for tick := range 600 {
			check(t, storage.Set(s, "level", tick))
			time.Sleep(time.Second / 60)
			if saved := storage.Get(open(disk), "level", 0); saved < tick-60 {
				t.Fatalf("at tick %d the save is still of tick %d", tick, saved)
			}
		}
		check(t, s.Flush())
		if writes > 50 {
			t.Errorf("%d files were written in ten seconds", writes)
		}
	})
}

func TestAFailureIsReportedOnceAndTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk, heard := new(storage.Memory), make(chan error, 100)
		s := storage.New(storage.Options{Backend: disk, Logger: quiet, OnFailure: func(err error) { heard <- err }})
		for level := range 2 {
			disk.FailWrites(syscall.ENOSPC)
			check(t, storage.Set(s, "level", level))
			time.Sleep(time.Minute)
			if len(heard) != 1 || !errors.Is(<-heard, syscall.ENOSPC) {
				t.Fatalf("the full disk was not reported exactly once")
			}
			disk.FailWrites(nil)
			time.Sleep(time.Minute)
			wantLevel(t, open(disk), level)
		}
	})
}
