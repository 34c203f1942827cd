"""Times spaCy for bench/labeling.ts. A job comes on standard input and its times, in milliseconds, go out."""
import json
import sys
import time

import spacy

job = json.load(sys.stdin)
clock = time.process_time if job["cpuTime"] else time.perf_counter


def timed(work):
    start = clock()
    result = work()
    return 1000 * (clock() - start), result


load_ms, nlp = timed(lambda: spacy.load("en_core_web_sm", exclude=["ner"]))
answer_ms, _ = timed(lambda: nlp(job["first"]))
for text in job["warmUp"]:
    nlp(text)
times = {
    "name": f"spaCy {spacy.__version__}",
    "firstAnswerMs": load_ms + answer_ms,
    "sentenceMs": [timed(lambda: nlp(text))[0] for text in job["sentences"]],
    "passMs": [timed(lambda: list(nlp.pipe(job["documents"], batch_size=32)))[0] for _ in range(job["passes"])],
    "settledMs": [timed(lambda: nlp(text))[0] for text in job["sentences"]],
}
json.dump(times, sys.stdout)
