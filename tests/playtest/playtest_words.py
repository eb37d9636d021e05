from rulewright.playtest.report.findings import findings


def cards(report):
    return {card.id: card for card in report.results.cards}


def said(report):
    return [str(finding) for finding in findings(report)]
