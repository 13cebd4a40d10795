import type { handout as english } from "../en/handout.ts";

/** The words of worksheets, keys and cut-outs. */
export const handout: typeof english = {
  name: "이름",
  group: "학년·반",
  date: "날짜",
  example: "예제",
  key: "정답",
  keyTitle: (title) => `${title} 정답`,
  edition: (level, version) => `${level}단계, ${version}형`,
  seed: (seed) => `시드 ${seed}`,

  fold: {
    title: "종이 접고 구멍 뚫기",
    cornerNumbers: "한 칸의 모서리 번호",
  },

  cutout: {
    sheetTitle: "접어 보는 종이",
    sheetText: (k) =>
      `실선을 따라 오린 뒤 숫자가 보이게 놓으세요. 점선을 따라 좌우(L, R)로 ${k}번, 상하(U, D)로 ${k}번, 원하는 순서로 반씩 접습니다. 접는 동안 종이를 돌리거나 뒤집지 마세요. 다 접으면 한 모서리를 모든 겹이 뚫리도록 뚫거나 잘라 냅니다. 구멍의 위치를 먼저 예상해 보고, 펼쳐서 구멍 옆의 번호를 읽어 보세요.`,
    floorTitle: "타일을 깔 바닥",
    floorText:
      "아무 칸에나 배수구를 놓고, 나머지 칸을 L자 타일로 모두 덮으세요. 타일은 돌려도 되지만 서로 겹치거나 바닥 밖으로 나가면 안 됩니다. 다 덮었으면 배수구를 옮겨 보세요. 언제나 덮을 수 있을까요?",
    tilesTitle: "오려 쓰는 타일",
    tilesText: (tiles, millimetres) =>
      `타일 ${tiles}개와 검은 배수구를 오리세요. 바닥과 타일은 같은 배율로 인쇄해야 합니다. 100%로 인쇄하면 한 칸은 ${millimetres}mm입니다.`,
  },
};
