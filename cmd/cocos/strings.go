package main

import (
	"flag"
	"io"
	"os"

	"github.com/gocos/gocos/internal/format/pofile"
	"github.com/gocos/gocos/internal/tool/extract"
)

func defineStrings(flags *flag.FlagSet) func(call) error {
	out := flags.String("o", "", "write the template to this `file`, such as assets/locale/messages.pot")
	return func(c call) error {
		entries, err := extract.Messages(c.ctx, append(c.arguments, ".")[0])
		if err != nil {
			return err
		}
		if *out != "" {
			return os.WriteFile(*out, []byte(pofile.Template(entries)), 0o666)
		}
		_, err = io.WriteString(c.stdout, pofile.Template(entries))
		return err
	}
}
