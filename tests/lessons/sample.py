"""A teacher's own lesson, as short as one with both kinds of step can be."""

SAMPLE = """\
order = 4
subject = "board"
exercises = ["minimax"]
en = { title = "Mine", summary = "Short.", aims = ["Win"], recap = "Done." }
ko = { title = "내 수업", summary = "짧습니다.", aims = ["이기기"], recap = "끝." }
[[step]]
id = "value"
kind = "predict"
screen = "/board?numbers=7,-5,8&lock=1"
then = "?values=1"
answer = "value = -4"
en.title = "Value"
en.text = "Look."
en.ask = "What is it worth?"
en.why = "It is {answer}."
ko.title = "값"
ko.text = "보세요."
ko.ask = "값은?"
ko.why = "{answer:이/가} 답입니다."
[[step]]
id = "win"
kind = "try"
screen = "/board?numbers=1,2"
then = "?moves=r"
goals.won = "won = yes"
en.title = "Win"
en.text = "Play."
en.goals.won = "Win"
en.why = "Well done."
ko.title = "이기기"
ko.text = "해 보세요."
ko.goals.won = "이기세요"
ko.why = "잘했습니다."
"""
