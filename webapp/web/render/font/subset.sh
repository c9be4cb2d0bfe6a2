#!/bin/sh
# Makes the pictures' font from Debian's fonts-noto-cjk (Noto Sans CJK KR Bold 2.004), with pip's
# fonttools. It keeps Latin-1, Greek, punctuation, arrows, and the 2,350 Hangul syllables of
# KS X 1001, which are those that EUC-KR writes in two bytes.
set -eu
hangul=$(python3 -c "print(*(c for c in map(chr, range(0xAC00, 0xD7A4)) if len(c.encode('euc_kr')) == 2))")
pyftsubset /usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc --font-number=1 \
    --unicodes=20-7E,A0-FF,391-3C9,2010-2026,2190-2199,2212,2260-2265 --text="$hangul" \
    --layout-features= --notdef-outline --name-IDs='*' \
    --output-file="$(dirname "$0")/NotoSansKR-Bold-subset.otf"
