#!/bin/sh
# Adds to notetypes.tsv every name that Anki's basic note types have ever had, since
# a collection keeps the names that it was made with. The argument is a full clone of
# https://github.com/ankitects/anki-core-i18n.
set -eu
changes=$(git -C "${1:?name a clone of anki-core-i18n}" log -p --format= -- 'core/*/notetypes.ftl')
names=$({
	grep -v '^#' notetypes.tsv
	printf '%s\n' "$changes" | sed -nE '
		s/[[:space:]]+$//
		s/^\+notetypes-basic(-type-answer)?-name = /basic	/p
		s/^\+notetypes-basic-((optional-)?reversed)-name = /\1	/p'
} | LC_ALL=C sort -u)
printf '%s\n' "$(grep '^#' notetypes.tsv)" "$names" >notetypes.tsv
