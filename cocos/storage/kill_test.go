package storage_test

import (
	"bufio"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gocos/gocos/cocos/storage"
)

const saverVariable = "GOCOS_TEST_SAVE_FOREVER"

func TestMain(m *testing.M) {
	if dir := os.Getenv(saverVariable); dir != "" {
		saveForever(open(storage.Dir(dir)))
	}
	os.Exit(m.Run())
}

// world differs from level to level, in its length too.
func world(level int) string { return strings.Repeat(strconv.Itoa(level)+" ", 500+level%7*400) }

// saveForever prints each level once it is saved.
func saveForever(s *storage.Store) {
	for level := storage.Get(s, "level", 0) + 1; ; level++ {
		_, _ = storage.Set(s, "level", level), storage.Set(s, "world", world(level))
		if err := s.Flush(); err != nil {
			log.Fatal(err)
		}
		fmt.Println(level)
	}
}

// killSaver returns the last level that the process said it had saved.
func killSaver(t *testing.T, dir string, moment float64) (level int) {
	saver := exec.Command(os.Args[0])
	saver.Env, saver.Stderr = append(os.Environ(), saverVariable+"="+dir), os.Stderr
	out, err := saver.StdoutPipe()
	check(t, err)
	check(t, saver.Start())
	lines := bufio.NewScanner(out)
	next := func() bool {
		more := lines.Scan()
		if more {
			level, _ = strconv.Atoi(lines.Text())
		}
		return more
	}
	// One whole save is timed, so that the kill can fall anywhere in the next.
	next()
	began := time.Now()
	if !next() {
		t.Fatalf("the saver stopped by itself: %v", saver.Wait())
	}
	time.Sleep(time.Duration(moment * float64(time.Since(began))))
	check(t, saver.Process.Kill())
	for next() {
	}
	_ = saver.Wait()
	return level
}

func TestAKilledGameLeavesTheOldSaveOrTheNew(t *testing.T) {
	const kills, games = 500, 10 // side by side, as each mostly waits for the disk
	var newSaves, midWrite atomic.Int32
	var all sync.WaitGroup
	for game := range uint64(games) {
		all.Go(func() {
			t.Run("", func(t *testing.T) {
				dir, random := t.TempDir(), rand.New(rand.NewPCG(game, 0))
				for range kills / games {
					old := killSaver(t, dir, random.Float64())
					s := open(storage.Dir(dir))
					level := storage.Get(s, "level", 0)
					if storage.Err(s) != nil || (level != old && level != old+1) || storage.Get(s, "world", "") != world(level) {
						t.Fatalf("killed after level %d: the save has level %d, and Check gives %v", old, level, storage.Err(s))
					}
					newSaves.Add(int32(level - old))
				}
				partial, _ := filepath.Glob(filepath.Join(dir, ".save-partial-*"))
				midWrite.Add(int32(len(partial)))
			})
		})
	}
	all.Wait()
	t.Logf("of %d kills, %d left the new save, and at least %d came while a file was being written", kills, newSaves.Load(), midWrite.Load())
	if midWrite.Load() == 0 {
		t.Error("no kill came while a file was being written")
	}
}
