package pofile

import (
	"fmt"
	"strings"
)

const templateHeader = `msgid ""
msgstr ""
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"
`

// Template returns the .pot file of some messages, from which translators begin.
func Template(entries []Entry) string {
	var out strings.Builder
	out.WriteString(templateHeader)
	for _, e := range entries {
		out.WriteString("\n")
		for _, place := range e.Places {
			fmt.Fprintf(&out, "#: %s\n", strings.Join(strings.Fields(place), " "))
		}
		if e.Context != "" {
			fmt.Fprintf(&out, "msgctxt %s\n", quote(e.Context))
		}
		fmt.Fprintf(&out, "msgid %s\n", quote(e.Text))
		if e.Plural == "" {
			out.WriteString("msgstr \"\"\n")
		} else {
			fmt.Fprintf(&out, "msgid_plural %s\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", quote(e.Plural))
		}
	}
	return out.String()
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`, "\r", `\r`, "\x00", `\000`)

func quote(text string) string { return `"` + escapes.Replace(text) + `"` }
