// The page's rating for each of several lists of results, for rating.py. JSON in, JSON out.
import { readFileSync } from "node:fs";
import { ratingOf } from "../src/codebreaker/web/static/store/rating.js";

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(ratingOf)));
