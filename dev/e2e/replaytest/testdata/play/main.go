// Command play records the diary in a window or a browser, and prints its tree at the end.
package main

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"time"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/dev/e2e/replaytest"
)

// slowDisk makes the loading screen take many ticks.
type slowDisk struct{ fs.FS }

func (d slowDisk) Open(name string) (fs.File, error) {
	time.Sleep(40 * time.Millisecond)
	return d.FS.Open(name)
}

func main() {
	app := replaytest.Diary(func(what string) { fmt.Println(what) })
	app.Assets, app.Record = slowDisk{app.Assets}, "diary.replay"
	if len(os.Args) > 1 {
		app.Record = os.Args[1]
	}
	app.OnQuit = func(d *cocos.Director) { fmt.Printf("dump %q\n", cocostest.Dump(d.RunningScene())) }
	if err := cocos.Run(app); err != nil {
		log.Fatal(err)
	}
}
