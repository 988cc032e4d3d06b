package remote_test

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/asset/remote"
)

// queue stands in for a Director's Scheduler.
type queue chan func()

func (q queue) Post(f func()) { q <- f }

func ExampleClient() {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		score, _ := io.ReadAll(r.Body)
		fmt.Fprintf(w, "%s is a record", score)
	}))
	defer server.Close()

	scheduler := make(queue, 1)
	client := remote.NewClient(scheduler, remote.Options{})
	defer client.Close()

	request := remote.Request{Method: http.MethodPost, URL: server.URL + "/scores", Body: []byte("1200")}
	client.Do(context.Background(), request, func(r remote.Response, err error) {
		fmt.Println(r.Status, string(r.Body), err)
	})
	(<-scheduler)() // in a game, a later tick does this
	// Output: 200 1200 is a record <nil>
}

func ExampleFolder() {
	server := httptest.NewServer(http.FileServerFS(fstest.MapFS{"assets/intro.txt": {Data: []byte("Hello.")}}))
	defer server.Close()

	assets, err := remote.Folder(context.Background(), server.URL+"/assets", remote.Options{})
	if err != nil {
		panic(err)
	}
	text, err := fs.ReadFile(assets, "intro.txt") // in a game, set App.Assets to it
	fmt.Println(string(text), err)
	// Output: Hello. <nil>
}
