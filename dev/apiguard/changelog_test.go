package apiguard_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/apiguard"
)

func writeChangelog(t *testing.T, record, text string) {
	t.Helper()
	write(t, filepath.Join(filepath.Dir(record), apiguard.Changelog), "# Changelog\n\n## Newest\n\n"+text)
}

func TestEveryKindOfBreakIsAcceptedOnceTheChangelogNamesIt(t *testing.T) {
	api, path := recordThenChange(t, breaks)
	wanted := regexp.MustCompile("\\((`.*`)\\)\n").FindAllStringSubmatch(fmt.Sprint(api.Check(path)), -1)
	var entries strings.Builder
	for _, name := range wanted {
		entries.WriteString("- " + name[1] + " changed.\n")
	}
	writeChangelog(t, path, entries.String())
	if report := fmt.Sprint(api.Check(path)); !strings.Contains(report, "run `make api`") {
		t.Fatalf("before it is recorded: %s", report)
	}
	if _, err := api.Record(path); err != nil {
		t.Fatal(err)
	}
	if err := api.Check(path); err != nil {
		t.Error(err)
	}

	writeChangelog(t, path, "## Earlier\n\n"+entries.String())
	if err := api.Check(path); err != nil {
		t.Errorf("after the next release: %v", err)
	}
	writeChangelog(t, path, "")
	if report := fmt.Sprint(api.Check(path)); !strings.Contains(report, "breaks the promise") {
		t.Errorf("with its entries deleted: %s", report)
	}
}

func TestABreakNeedsItsOwnNameInTheNewestSection(t *testing.T) {
	before := writeModule(t, map[string]string{
		"a/lib/lib.go": "package lib\nconst C = 1\ntype T struct{ F int }\nfunc (*T) M() {}\ntype Gone struct{ G int }",
		"a/old/old.go": "package old\nfunc F() {}",
	})
	after := writeModule(t, map[string]string{"a/lib/lib.go": "package lib\ntype T struct{ F *int }"})
	for _, c := range []struct{ log, missing string }{
		{"`lib.C` `lib.T.F` `lib.T.M` `lib.Gone` `old`", ""},
		{"`lib.Cx` `lib.T.F` `lib.T.M` `lib.Gone` `old`", "`lib.C`"},
		{"`lib` `lib.T.F` `lib.T.M` `lib.Gone` `old`", "`lib.C`"},
		{"`lib.C` `lib.T` `lib.T.M` `lib.Gone` `old`", "`lib.T.F`"},
		{"`lib.C` `lib.T.F` `lib.T.M` `lib.Gone`", "`old.F`"},
		{"`lib.C` `lib.T.F` `lib.Gone` `old`\n\n## Earlier\n\n`lib.T.M`", "`lib.T.M`"},
	} {
		path := filepath.Join(t.TempDir(), apiguard.File)
		if _, err := before.Record(path); err != nil {
			t.Fatal(err)
		}
		writeChangelog(t, path, c.log)
		_, err := after.Record(path)
		if (err == nil) != (c.missing == "") || !strings.Contains(fmt.Sprint(err), c.missing) {
			t.Errorf("with %q, Record = %v; want it to miss %q", c.log, err, c.missing)
		}
	}
}
