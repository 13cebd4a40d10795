import type { anyFold as english } from "../en/any_fold.ts";
import { count, point } from "../format.ts";

const ways = { D: "아래로", U: "위로", R: "오른쪽으로", L: "왼쪽으로" };

/** The words of the figures and worksheets of any fold. */
export const anyFold: typeof english = {
  punch: "구멍 뚫기",
  along: (equation) => `접는 선 ${equation}`,
  places: (places) => `${count(places)}곳`,
  holes: (holes) => `구멍 ${count(holes)}개`,
  noPaper: "종이가 없어 구멍이 생기지 않는 자리",
  valley: "골짜기",
  mountain: "산",

  holesAt: (holes, first) =>
    holes === 0
      ? "구멍 없음"
      : `${first.join(", ")}${holes > first.length ? " 등" : ""}에 구멍 ${count(holes)}개`,
  foldAlt: (way, equation) => `${equation} 선을 따라 ${ways[way]} 접습니다.`,
  punchAlt: (holes) => `뚫기: ${holes}.`,
  unfoldAlt: (way, equation, holes) => `${equation} 선에서 ${way} 펼치기: ${holes}.`,
  sheetAlt: (size, holes) => `펼친 ${size} 종이: ${holes}.`,
  creasesAlt: (valleys, mountains) =>
    `접은 자국은 골짜기 ${count(valleys)}개, 산 ${count(mountains)}개입니다.`,
  turnsAlt: (turns, end) =>
    `(0, 0)에서 출발해 직각으로 ${count(turns)}번 꺾여 ${point(end)}에 이르는 길.`,
};
