// Command hello links Ebitengine, says where it runs, and fails if asked to.
package main

import (
	"fmt"
	"os"
	"runtime"

	_ "github.com/gocos/gocos/cocos"
)

func main() {
	fmt.Println(runtime.GOOS, runtime.GOARCH, os.Args[1])
	if os.Args[1] == "fail" {
		os.Exit(3)
	}
}
