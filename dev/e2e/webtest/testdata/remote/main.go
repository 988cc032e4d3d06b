// Command page uses the package from a browser, and posts what it found.
package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"time"

	"github.com/gocos/gocos/cocos/asset/remote"
)

type queue chan func()

func (q queue) Post(f func()) { q <- f }

func main() {
	ctx, posts := context.Background(), make(queue, 1)
	files, err := remote.Folder(ctx, "assets", remote.Options{})
	if err != nil {
		log.Fatal(err)
	}
	text, _ := fs.ReadFile(files, "hd/intro.txt")
	_, found := fs.Stat(files, "50% off? #1 é.txt")
	_, absent := fs.Stat(files, "absent.txt")

	client := remote.NewClient(posts, remote.Options{})
	client.Do(ctx, remote.Request{URL: "/silent", Timeout: 50 * time.Millisecond}, func(_ remote.Response, slow error) {
		report := fmt.Appendln(nil, string(text), found, errors.Is(absent, fs.ErrNotExist), errors.Is(slow, remote.ErrTimeout))
		client.Do(ctx, remote.Request{Method: "POST", URL: "../report", Body: report}, func(remote.Response, error) {})
	})
	(<-posts)()
	(<-posts)()
}
