export async function importSpreadsheet() {}
